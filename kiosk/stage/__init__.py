"""What scenes stand on: their stack, clocks and announcer. Read `stage.py` first."""
