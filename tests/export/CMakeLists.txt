set(header_set widgets)

gcnscope_add_test(tst_export LINKS gcnscope::window_driver)
target_sources(tst_export PRIVATE
    Browser.cpp
    PanesTest.cpp
    ReportFilesTest.cpp
    ReportPageTest.cpp
)
