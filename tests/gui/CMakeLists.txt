set(header_set widgets)

gcnscope_add_library(window_driver
    SOURCES Driver.cpp WindowTests.cpp
    LINKS Qt6::Test gcnscope::test_support gcnscope::window
)
add_dependencies(gcnscope_window_driver gcnscope)

gcnscope_add_test(tst_window LINKS gcnscope::window_driver)
target_sources(tst_window PRIVATE
    EditingTest.cpp
    FilesTest.cpp
    FormatsTest.cpp
    IncludesTest.cpp
    LinkingTest.cpp
    OptionsTest.cpp
    StressTest.cpp
)
