"""`python -m dealer_console`."""

import sys

from dealer_console.cli import main

sys.exit(main())
