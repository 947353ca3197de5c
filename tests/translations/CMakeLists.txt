set(header_set widgets)

gcnscope_add_test(tst_translations LINKS gcnscope::window_driver)
target_compile_definitions(tst_translations PRIVATE GCNSCOPE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
