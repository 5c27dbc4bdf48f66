// A stack trace is a list of sites, the innermost first. A site is good only while its class is loaded, so a
// trace that outlasts its frames must keep their classes' mirrors alive.
#pragma once

#include "runtime/java_thread.hpp"

namespace jvm {

// These have the hidden frames too. The first is for what Thread.currentThread() returns on the thread. The
// second is for the thread itself, without any virtual thread that it carries.
std::vector<const Site*> current_sites(const JavaThread& thread, size_t max_depth = SIZE_MAX);
std::vector<const Site*> own_sites(const JavaThread& thread, size_t max_depth = SIZE_MAX);

// For the sites of another thread, which may leave its frames at any time.
struct KeptSites {
  std::vector<const Site*> sites;
  minispot::RootSource mirrors{[this](minispot::RootVisitor& visitor) {
    for (const Site* site : sites) visitor.visit(site->method->holder->mirror);
  }};
};

// Both are collection points.
void fill_stack_trace_element(const Ref& element, const Site& site);
Local new_stack_trace(const std::vector<const Site*>& sites);

namespace java_lang_Throwable {

// A "backtrace" is the cheap form of a stack trace. Few are ever turned into StackTraceElements.
void fill_in_stack_trace(const Ref& throwable);
void copy_stack_trace(Ref from, Ref to);
std::vector<const Site*> sites_of(Ref throwable_or_backtrace);

// Null if that frame is one that traces leave out.
const Site* throwing_site(Ref throwable);

}  // namespace java_lang_Throwable
}  // namespace jvm
