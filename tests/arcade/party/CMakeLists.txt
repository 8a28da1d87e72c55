ringside_test(crowd USES test_sofa)
ringside_test(following USES test_sofa)
