"""Launcher for a checkout: `python cli.py build`."""

from ludiary._commands.main import main

if __name__ == "__main__":
    main()
