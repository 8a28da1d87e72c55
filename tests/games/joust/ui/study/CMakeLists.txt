ringside_test(editor USES joust_study)
