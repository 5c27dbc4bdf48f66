// The members that the JSON of `flags`, `explain` and `check` all start with.
#pragma once

#include "runtime/arguments/prediction.hpp"
#include "workbench/json.hpp"

namespace minispot {

Json prediction_json(const Prediction& prediction);

}  // namespace minispot
