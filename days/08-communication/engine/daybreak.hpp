#pragma once

// The whole engine, for a game to include.
