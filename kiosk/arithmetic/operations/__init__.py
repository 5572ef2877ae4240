"""One file for each kind of sum. Each names its `OPERATION`, and is found by being here."""
