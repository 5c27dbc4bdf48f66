// Choosing the collector in releases other than JDK 25.
#pragma once

#include "gc/sizing/gc_config.hpp"

namespace minispot {

class OtherGCConfig : public GCConfig {
 public:
  using GCConfig::GCConfig;

  // Some releases refuse two collectors earlier, and in other words.
  void check_gc_consistency() const;

 private:
  std::vector<const char*> selected_flags() const override;
  void select_gc_ergonomically() override;
  std::unique_ptr<GCArguments> arguments() const override;

  const Release& release = _flags.release();
};

}  // namespace minispot
