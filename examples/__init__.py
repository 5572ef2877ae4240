"""Worked examples for docs/design.md. They are not part of the package."""
