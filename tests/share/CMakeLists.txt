set(header_set widgets)

gcnscope_add_test(tst_share LINKS gcnscope::window_driver)
target_sources(tst_share PRIVATE
    CommandsTest.cpp
    FixturesTest.cpp
    LastWorkspaceTest.cpp
    SavingTest.cpp
    StrangersTest.cpp
)
add_dependencies(tst_share gcnscope-cli)
