from tutor.kit import Checks, Graph, call

CHECKS = Checks(
    lambda random: [call("fare", 5, 2, 3), call("fare", 0, 4, 1)],
    graphs=(Graph("distance", 0, 10, lambda distance: call("fare", distance, 2, 3)),),
)
