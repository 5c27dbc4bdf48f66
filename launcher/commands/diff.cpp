#include "launcher/commands/command.hpp"
namespace minispot { const Command diff_command{"diff",""}; }
