// The two pages whose protection a safepoint changes.
//
// The booting thread maps and unmaps them, and only the VM thread protects them.
// The tests of an address are safe in a signal handler.
#pragma once

#include <atomic>
#include <cstdint>

#include "flags/flags.hpp"

namespace minispot::os {

// Maps the polling page, and the serialize page if UseMembar is off. Throws StartupError.
void polling_page_init(const Flags& flags);

// An abandoned thread writes to the serialize page once more as it leaves native code, so that page may have
// to stay.
void polling_page_exit(bool keep_serialize_page);

// Reads as zero, or faults while it is unreadable.
const std::atomic<std::uintptr_t>* get_polling_page();
bool is_poll_address(const void* address);
void make_polling_page_unreadable();
void make_polling_page_readable();

// A word of the serialize page for this thread to write in place of a fence. Null if there is no such page.
std::atomic<int>* serialize_page_slot(std::int64_t thread_number);
bool is_memory_serialize_page(const void* address);

// Acts as a fence in every thread that writes to its slot.
void serialize_thread_states();

}  // namespace minispot::os
