"""Speed and memory, each measured against a yardstick on the same machine."""
