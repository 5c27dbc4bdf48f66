#include "runtime/arguments/arguments.hpp"
namespace minispot {
void Arguments::check_runtime_start() const {}
void Arguments::check_address_space() const {}
void Arguments::check_system_properties() const {}
void Arguments::check_shared_archive() const {}
}  // namespace minispot
