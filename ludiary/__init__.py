"""Turn transcriptions of Sid Sackson's game diaries into printable, playable rulesheets."""
