"""Files in. A reader turns a file into records; only `crm.actions` saves them."""
