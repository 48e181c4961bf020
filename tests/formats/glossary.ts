/** Forty words, each with a clue of at least 60 characters. */
export const GLOSSARY = `ESTUARY: The wide mouth of a river, where its current meets the tide.
GLACIER: A mass of ice that creeps down a valley, grinding the rock, in short
VOLCANO: An opening in the crust from which lava, ash and gas escape.
PLATEAU: A broad, level stretch of ground raised above its neighbours
MEANDER: One of the sweeping bends that a slow river cuts in a plain.
TRIBUTARY: A smaller stream that pours its water into some larger one, in short
EQUATOR: An imaginary line drawn halfway between the poles of a globe
MONSOON: A seasonal wind that brings torrents of rain to southern Asia
PENINSULA: A finger of land with the sea lapping on three of its sides.
ARCHIPELAGO: A chain or cluster of islands scattered across an ocean, in short
EROSION: The gradual wearing away of cliffs by waves, frost and wind.
SAVANNA: Tropical grassland dotted with acacias, grazed by great herds
TUNDRA: A treeless northern region whose subsoil never quite thaws out
LATITUDE: How far north or south a point lies, measured in degrees, in short
LONGITUDE: How far east or west of Greenwich a ship has sailed, roughly
HURRICANE: A violent revolving storm with a calm eye at its very centre
DROUGHT: Many months without rain, during which crops wither and fail
CANYON: A deep gorge with steep walls, carved over millions of years
LAGOON: Shallow salt water cut off from the open sea by a coral reef
AVALANCHE: Tons of loose snow sliding suddenly down an alpine slope, in short
HARBOUR: A sheltered spot where fishing boats tie up during bad weather
COMPASS: Its magnetised needle swings round until it points northwards
CONTOUR: A brown line on a map joining every spot of the same height.
IRRIGATION: Bringing water to dry fields by ditches, pipes or sprinklers
MIGRATION: The movement of families from their homeland to settle abroad
SEDIMENT: Grains of sand and mud that sink to the bottom of a still lake
ATMOSPHERE: The thin blanket of gases that gravity holds around a planet
BAROMETER: An instrument whose falling needle warns that a gale is near
RESERVOIR: An artificial lake behind a dam, supplying taps in the towns
EARTHQUAKE: A sudden shaking caused by plates slipping along their fault
PRAIRIE: Flat, fertile country in North America, now planted with wheat
OASIS: A green patch of palms around a spring, far out in the desert
FJORD: A long, narrow inlet between high cliffs, common in Norway, in short
ISTHMUS: A neck of land, such as Panama, that links two bigger masses
HUMIDITY: The amount of moisture that makes a summer night feel sticky
QUARRY: A pit from which slate, marble or granite is blasted and hauled
SUBURB: A district of houses and gardens on the outskirts of a big city
CLIMATE: The pattern of sunshine and rainfall averaged over thirty years
GEYSER: A hot spring that every so often shoots up a column of steam
HORIZON: The distant line along which the sky appears to touch the sea`
  .split('\n')
  .map((line) => line.split(': '))
  .map(([text, clue]) => ({ text, clue }));
