"""The parts of install.sh. They run before anything is installed, on the standard library."""
