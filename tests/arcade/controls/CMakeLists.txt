# Bindings and characters, and whom they follow.

foreach(name bindings characters restarting choices)
    ringside_test(${name} USES test_sofa)
endforeach()
