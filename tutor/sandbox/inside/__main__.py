"""Starts a warm parent. The tutor is on the import path only while the parent's code loads."""

import json
import os
import sys

packages, preload, layers = json.loads(sys.argv.pop())
sys.path += [os.path.normpath(f"{__file__}/../../../.."), *packages]

from tutor.sandbox.inside import parent  # noqa: E402

del sys.path[-1 - len(packages)]
parent.main(preload, layers)
