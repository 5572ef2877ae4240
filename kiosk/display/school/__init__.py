"""The screens of a class: its roll call, its list, a tournament, and a secret code."""
