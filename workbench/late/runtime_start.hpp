// What java refuses later in its boot, in parts that minispot does not have, such as agents and the
// security manager. Nothing is loaded in order to tell.
#pragma once

#include "runtime/arguments/arguments.hpp"
#include "workbench/late/late_check.hpp"

namespace minispot {

class RuntimeStart {
 public:
  explicit RuntimeStart(Arguments& arguments)
      : flags(arguments.system.flags),
        _late{flags, arguments.system.machine, arguments.settings(), arguments.unchecked} {}

  // Throws StartupError.
  void check() const;

 private:
  void check_agents() const;
  void check_address_space() const;
  void check_metaspace_holds_first_classes() const;
  void check_security_manager(const std::string& value) const;

  Flags& flags;
  const Release& release = flags.release();
  LateCheck _late;
  const VMSettings& _settings = _late.settings;
};

}  // namespace minispot
