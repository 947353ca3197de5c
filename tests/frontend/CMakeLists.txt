gcnscope_add_test(tst_Caches LINKS gcnscope::test_support)
gcnscope_add_test(tst_Cases LINKS gcnscope::test_support)
gcnscope_add_test(tst_MachineInputs LINKS gcnscope::test_support)
gcnscope_add_test(tst_Sources LINKS gcnscope::test_support)
