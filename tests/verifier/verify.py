#!/usr/bin/env python3
"""Verify CipherTally election records: python3 verify.py RECORD... [--receipt FILE]... [--json]"""

import sys

if __name__ == "__main__":
    try:
        from verifier.cli import main
    except ImportError as error:
        # Python's own status for this would be 1, which here says that a record is invalid.
        print(f"verify.py needs gmpy2 and libsodium: {error}", file=sys.stderr)
        sys.exit(2)
    sys.exit(main(sys.argv[1:]))
