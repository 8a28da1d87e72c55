ringside_test(devices USES core_input)
ringside_test(seats USES core_input)
ringside_test(claims USES core_input)
