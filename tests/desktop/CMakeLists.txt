set(header_set widgets)

gcnscope_add_test(tst_desktop LINKS gcnscope::window_driver)
target_sources(tst_desktop PRIVATE
    AccessTest.cpp
    ColorsTest.cpp
    CommandsTest.cpp
    PaneStatesTest.cpp
    PreferencesTest.cpp
)
