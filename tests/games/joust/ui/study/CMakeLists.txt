ringside_test(editor USES joust_study)
ringside_test(document USES joust_study LABELS threads)
ringside_test(background USES joust_study LABELS threads)

ringside_benchmark(workshop USES joust_study)
