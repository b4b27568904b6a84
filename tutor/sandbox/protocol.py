"""What the app, the warm parent and its children agree on.

On the parent's control socket, the app sends a request and three descriptors: the channel, the
output pipe and the status socket. The child reads its job from the channel and answers with
reports, one for loading the source and one for each call. The parent says on the status socket
how the child ended, and kills the child when the app closes that socket.
"""

import struct

# The fields of `Limits`, in order.
REQUEST = struct.Struct("!d6Q")
# A child's first byte, sent before any code runs. If it never comes, the code is not to blame.
CONFINED = b"+"
# Sent on the status socket when a child is given its job, to start its clocks.
START = b"!"
# Printed after each report's share of the output.
OUTPUT_MARK = b"\0\x1e\0"

LAYERS = ("landlock", "seccomp", "guard")

# Libraries too slow and large to import within an attempt's limits. An attempt that reaches for
# one starts over under a parent that has preloaded the module named here.
HEAVY = {"numpy": "numpy", "scipy": "scipy.stats", "sklearn": "sklearn.metrics", "torch": "torch"}

MAX_TEXT = 2000
MAX_LINES = 20
MAX_OPERANDS = 5
