"""Words: written as messages, and put into the language in force only as they are drawn."""
