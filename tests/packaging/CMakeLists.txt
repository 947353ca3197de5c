gcnscope_add_test(tst_packaging LINKS gcnscope::test_support)
add_dependencies(tst_packaging product)
