set(header_set widgets)

# All of the window but `main`, so that tests can drive it.
gcnscope_add_library(window MOC
    SOURCES
        DropTarget.cpp
        ExportCommands.cpp
        FileCommands.cpp
        Launcher.cpp
        LayoutButton.cpp
        LearnCommands.cpp
        MainWindow.cpp
        Menus.cpp
        NoticeBar.cpp
        PaneLayout.cpp
        PaneLayoutViews.cpp
        PaneMoves.cpp
        Preferences.cpp
        PreferencesDialog.cpp
        Presentation.cpp
        TabOrder.cpp
        WindowOptions.cpp
        WorkspaceCommands.cpp
        layouts/ArchitectureArrangement.cpp
        layouts/Arrangement.cpp
        layouts/CompareArrangement.cpp
        layouts/ExploreArrangement.cpp
        layouts/Layout.cpp
        layouts/LearnArrangement.cpp
        layouts/PassesArrangement.cpp
        layouts/PressureArrangement.cpp
    LINKS
        gcnscope::architecture_view
        gcnscope::budget_view
        gcnscope::calculator_view
        gcnscope::compare_view
        gcnscope::diff_view
        gcnscope::export_view
        gcnscope::glossary_view
        gcnscope::graph_view
        gcnscope::holders_view
        gcnscope::icons
        gcnscope::bundles_view
        gcnscope::kernels_view
        gcnscope::learn_view
        gcnscope::legalization_view
        gcnscope::lineage_view
        gcnscope::occupancy_view
        gcnscope::options
        gcnscope::palette_view
        gcnscope::pressure_view
        gcnscope::problems_view
        gcnscope::schedule_view
        gcnscope::selectors_view
        gcnscope::settings_view
        gcnscope::source_view
        gcnscope::stage_view
        gcnscope::status_view
        gcnscope::timeline_view
        gcnscope::whatif_view
)

gcnscope_add_program(gcnscope SOURCES main.cpp LINKS gcnscope::window)
add_dependencies(gcnscope gcnscope-worker)
