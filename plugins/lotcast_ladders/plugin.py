"""The entry point. Each hook imports what it offers when it is asked, to keep `lotcast --help` quick."""
