"""`python -m ludiary`."""

from ludiary._commands.main import main

if __name__ == "__main__":
    main()
