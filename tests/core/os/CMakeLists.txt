ringside_test(file USES core_os)
ringside_test(path USES core_os)
ringside_test(child_process USES core_os)
