#include "launcher/commands/command.hpp"
namespace minispot { const Command capture_command{"capture",""}; }
