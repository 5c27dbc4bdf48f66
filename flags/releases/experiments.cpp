// Named edits of a release, for `--jdk 25+NAME`. None is checked against a JDK.
// To try an idea, add a line to behaviours.hpp, test it in a rule, and name the edit here.
#include "flags/releases/release.hpp"

namespace minispot {

namespace {

constexpr Experiment all_experiments[] = {
    {"g1-everywhere", "G1 is the default on small machines too (JEP 523).",
     [](Release& release) { release.g1_on_every_machine = true; }},

    {"small-initial-heap", "InitialRAMPercentage defaults to 0 (JDK 26).",
     [](Release& release) { release.initial_heap_is_minimal = true; }},

    {"no-max-ram", "MaxRAM has no default that caps the memory (JDK 26).",
     [](Release& release) { release.max_ram_caps_memory = false; }},

    {"container-heap-75", "The heap may take 75% of a container's memory (proposed in JDK-8350596).",
     [](Release& release) { release.containers_get_75_percent = true; }},
};

constexpr DefaultByBehaviour all_defaults[] = {
    {&Release::initial_heap_is_minimal, "InitialRAMPercentage", 0, 1.5625},
    {&Release::containers_get_75_percent, "MaxRAMPercentage", 75, 25, /*needs_container=*/true},
};

}  // namespace

std::span<const DefaultByBehaviour> defaults_by_behaviour() { return all_defaults; }

std::span<const Experiment> experiments() { return all_experiments; }

}  // namespace minispot
