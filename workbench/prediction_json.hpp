// The members that the JSON of `flags`, `explain` and `check` all start with.
#pragma once

#include "workbench/json.hpp"
#include "runtime/arguments/prediction.hpp"

namespace minispot {

Json prediction_json(const Prediction& prediction);

}  // namespace minispot
