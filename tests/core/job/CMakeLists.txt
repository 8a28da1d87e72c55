ringside_test(job USES core_job LABELS threads)
