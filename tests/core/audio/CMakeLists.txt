ringside_test(audio USES core_audio)
