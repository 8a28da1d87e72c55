ringside_test(schedule USES core_shell)
