// A tray for the middle of the table: the panel lies face up on a ledge, and the Pi stands on the floor beneath it.
// Millimetres. Print it as it lies.

// The panel's glass: length, width, and the thickness of its edge.
panel = [247, 162, 9];
// Clear height under the panel, for the Pi, its cooler and wires on the header.
depth = 38;
wall = 3;
ledge = 5;
// Play round the glass.
fit = 0.5;
corner = 8;
// Diameters; 0 leaves one out.
knob_hole = 7.2;
piezo_seat = 23;
motor_seat = 10.4;

$fn = 40;
inside = [panel.x + 2 * fit, panel.y + 2 * fit];
// The Pi's board is 85 by 56. Its power and HDMI sockets face the front wall, and USB and Ethernet the right.
pi_at = [inside.x / 2 - 85 - 3, -inside.y / 2 + 2];
pi_holes = [[3.5, 3.5], [61.5, 3.5], [3.5, 52.5], [61.5, 52.5]];
post = 5;

module outline(grow) offset(corner + grow) square(inside - [2 * corner, 2 * corner], center = true);

// The ledge slopes in from the wall, so that it prints without support.
module shell() difference() {
  linear_extrude(wall + depth + panel.z) outline(wall);
  translate([0, 0, wall + depth]) linear_extrude(panel.z + 1) outline(0);
  hull() {
    translate([0, 0, wall]) linear_extrude(depth - ledge - 2) outline(0);
    translate([0, 0, wall + depth - 2]) linear_extrude(0.01) outline(-ledge);
  }
  translate([0, 0, wall]) linear_extrude(depth + 1) outline(-ledge);
}

module cup(diameter, height) if (diameter > 0) difference() {
  cylinder(d = diameter + 3, h = wall + height);
  translate([0, 0, wall]) cylinder(d = diameter, h = height + 1);
}

module openings() {
  translate([pi_at.x + 3, -inside.y / 2 - wall - 1, wall + post - 2]) cube([45, wall + 2, 11]);
  translate([inside.x / 2 - 1, pi_at.y + corner / 2 - 2, wall + post]) cube([wall + 2, 53, 19]);
  for (x = [-inside.x / 2 + 20 : 8 : inside.x / 2 - 20]) translate([x - 1.5, inside.y / 2 - 1, wall + 6]) cube([3, wall + 2, depth - 18]);
  if (knob_hole > 0) translate([-inside.x / 2 + 1, 0, wall + depth / 2]) rotate([0, -90, 0]) cylinder(d = knob_hole, h = wall + 2);
  if (piezo_seat > 0) translate([-inside.x / 4, inside.y / 4, -1]) cylinder(d = 4, h = wall + 2);
}

difference() {
  union() {
    shell();
    for (hole = pi_holes) translate(pi_at + hole) cup(2.3, post);
    translate([-inside.x / 4, inside.y / 4]) cup(piezo_seat, 4);
    translate([-inside.x / 4, -inside.y / 4]) cup(motor_seat, 3);
  }
  openings();
}
