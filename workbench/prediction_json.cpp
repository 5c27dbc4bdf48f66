#include "workbench/prediction_json.hpp"

#include "workbench/what_if.hpp"

namespace minispot {

Json prediction_json(const Prediction& prediction) {
  const Release& release = prediction.flags.release();
  Json json = Json::object()
                  .set("jdk", release.name)
                  .set("checked_against", release.is_edited ? Json() : release.build);
  json.set("caution", release.caution().empty() ? Json() : release.caution());
  json.set("starts", !prediction.error);
  if (prediction.error) {
    json.set("error",
             Json::object().set("message", refusal_text(prediction)).set("cause", prediction.error->cause()));
  } else {
    json.set("processors", prediction.processors)
        .set("memory", prediction.memory)
        .set("collector", prediction.heap.collector);
  }

  Json messages = Json::array();
  for (const Message& message : prediction.messages) {
    if (!message.is_part_of_refusal) messages.add(message.text);
  }
  Json not_modelled = Json::array();
  for (const FlagSpec* spec : prediction.flags.not_modelled()) not_modelled.add(spec->name);
  Json not_checked = Json::array();
  for (const Unchecked& it : prediction.unchecked) not_checked.add(describe(it));
  return json.set("messages", messages).set("not_modelled", not_modelled).set("not_checked", not_checked);
}

}  // namespace minispot
