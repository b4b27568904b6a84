from tutor.kit import Checks, call

CHECKS = Checks(lambda random: [call("double", x) for x in (3, 8, -5)])
