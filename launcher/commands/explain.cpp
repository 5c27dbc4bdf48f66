#include "launcher/commands/command.hpp"
namespace minispot { const Command explain_command{"explain",""}; }
