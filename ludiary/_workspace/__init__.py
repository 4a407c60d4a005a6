"""The one place that touches a workspace's files, and runs the stages over them."""
