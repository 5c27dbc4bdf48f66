// minispot for embedders: a precise, moving, parallel collector, and the threads around it.
//
// Three rules:
//  1. Objects move whenever the calling thread passes a *collection point*. The functions that are one
//     say so. Across one, keep a reference in a Local, a Global or a RootRange, never in a bare Ref.
//     Under -XX:+CollectOnlyAtPolls, those that only allocate are none.
//  2. Only the VM's threads may touch the heap: the one that made the VM, a ManagedThread, or one inside
//     an AttachScope.
//  3. A collection waits for all of those. So each must poll() often, and do its waiting
//     inside a BlockingScope.
//
// Misuse that can be noticed cheaply throws std::logic_error. Indexes are checked by assert.
#pragma once

#include <minispot/classes.hpp>
#include <minispot/errors.hpp>
#include <minispot/objects.hpp>
#include "coroutines.hpp"
#include "diagnostics.hpp"
#include "heap.hpp"
#include "inspection.hpp"
#include "monitors.hpp"
#include "roots.hpp"
#include "threads.hpp"
#include "vm.hpp"
