-- A store as the first release left it, with two of eight slices of its second board. Never remake it.
PRAGMA application_id = 1399811173;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE board (
  board INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  design TEXT NOT NULL
);
INSERT INTO "board" VALUES(0,'5x8','family: packing
version: 1
board: 5x8
touch: none
choose: 4
pieces:
  - name: 1
    shape: |
      ######
  - name: 9
    shape: |
      #####
      #....
  - name: 10
    shape: |
      #####
      .#...
  - name: 11
    shape: |
      #####
      ..#..
  - name: 12
    shape: |
      ####.
      ...##
  - name: 13
    shape: |
      ###..
      ..###
  - name: 21
    shape: |
      ####
      #...
      #...
  - name: 22
    shape: |
      ####
      .#..
      .#..
  - name: 23
    shape: |
      ###.
      ..##
      ..#.
  - name: 24
    shape: |
      ###.
      ..##
      ...#
  - name: 25
    shape: |
      ###.
      ..#.
      ..##
  - name: 26
    shape: |
      ##..
      .###
      .#..
  - name: 27
    shape: |
      ##..
      .###
      ..#.
  - name: 28
    shape: |
      ##..
      .###
      ...#
  - name: 29
    shape: |
      ##..
      .##.
      ..##
  - name: 30
    shape: |
      #...
      ####
      #...
  - name: 31
    shape: |
      #...
      ####
      .#..
  - name: 32
    shape: |
      #...
      ####
      ..#.
  - name: 33
    shape: |
      #...
      ####
      ...#
  - name: 34
    shape: |
      .#..
      ####
      .#..
  - name: 35
    shape: |
      .#..
      ####
      ..#.
');
INSERT INTO "board" VALUES(1,'7x7','family: packing
version: 1
board: 7x7
touch: none
choose: 4
pieces:
  - name: 1
    shape: |
      ######
  - name: 9
    shape: |
      #####
      #....
  - name: 10
    shape: |
      #####
      .#...
  - name: 11
    shape: |
      #####
      ..#..
  - name: 12
    shape: |
      ####.
      ...##
  - name: 13
    shape: |
      ###..
      ..###
  - name: 21
    shape: |
      ####
      #...
      #...
  - name: 22
    shape: |
      ####
      .#..
      .#..
  - name: 23
    shape: |
      ###.
      ..##
      ..#.
  - name: 24
    shape: |
      ###.
      ..##
      ...#
  - name: 25
    shape: |
      ###.
      ..#.
      ..##
  - name: 26
    shape: |
      ##..
      .###
      .#..
  - name: 27
    shape: |
      ##..
      .###
      ..#.
  - name: 28
    shape: |
      ##..
      .###
      ...#
  - name: 29
    shape: |
      ##..
      .##.
      ..##
  - name: 30
    shape: |
      #...
      ####
      #...
  - name: 31
    shape: |
      #...
      ####
      .#..
  - name: 32
    shape: |
      #...
      ####
      ..#.
  - name: 33
    shape: |
      #...
      ####
      ...#
  - name: 34
    shape: |
      .#..
      ####
      .#..
  - name: 35
    shape: |
      .#..
      ####
      ..#.
');
CREATE TABLE find (
  board INTEGER NOT NULL REFERENCES board,
  set_number INTEGER NOT NULL,
  pieces TEXT NOT NULL,
  empty_cells INTEGER NOT NULL,
  PRIMARY KEY (board, set_number)
) WITHOUT ROWID;
CREATE TABLE near (
  board INTEGER NOT NULL REFERENCES board,
  set_number INTEGER NOT NULL,
  near_solutions INTEGER NOT NULL,
  PRIMARY KEY (board, set_number)
) WITHOUT ROWID;
CREATE TABLE plan (
  board INTEGER PRIMARY KEY REFERENCES board,
  method TEXT NOT NULL,
  range_size INTEGER NOT NULL,
  slices INTEGER NOT NULL,
  work INTEGER NOT NULL
);
INSERT INTO "plan" VALUES(0,'JOINT',5985,1,1);
INSERT INTO "plan" VALUES(1,'JOINT',5985,8,77815);
CREATE TABLE result (
  board INTEGER NOT NULL REFERENCES board,
  first_set INTEGER NOT NULL,
  sets INTEGER NOT NULL,
  none_sets INTEGER NOT NULL,
  unique_sets INTEGER NOT NULL,
  multiple_sets INTEGER NOT NULL,
  solutions INTEGER NOT NULL,
  counts BLOB NOT NULL,
  PRIMARY KEY (board, first_set)
);
INSERT INTO "result" VALUES(0,0,5985,5985,0,0,0,X'789C6378A8070001F30110');
CREATE TABLE slice (
  board INTEGER NOT NULL REFERENCES board,
  first_set INTEGER NOT NULL,
  slice INTEGER NOT NULL,
  counts BLOB NOT NULL,
  PRIMARY KEY (board, first_set, slice)
);
INSERT INTO "slice" VALUES(1,0,5,X'789C6D54BB7254310CB564FBEEEEDD4D269B5D1E81A10833240442C3000534CC30149494D0F045D47C0A257FC0FFD071CEB17CF72650C82F49D6D191E5C14E6D6DD9CCAA158CC956E618B1729CBAE3DCA04F1AA99178EAA7CE7D9667F871CE10E77A698355A7ED02BB1A56595A8F5B61773CC2CE23CE60D6AD8483F7B5E88AE6E649B635BC5D5189DF112FF9A07D9177D13EE9F62A7F73E4E913DAC99A2330E6A268A1CD3532A297B2822E55C5CCA9DDC33CBD9DA63ADA9CB12A4D6E5E81D28A32C836E5D7D1280F5A024C1A629E5543F10B64C3484E4496C53F6E58B739B71BAD232DFDCE415C15ADEFDA8C7F61E7E9CA6A5A46D435640F5964F138347E186B3DAF32E69178200BACB7C235E9232F5A2D22CE482B278E136BB95C63DE64D57C81B1BDA4A9AADEB98B377524D41BE5E37193D901D145E4C254FBB97B25F26E291606DDBE8D8C47BCAD2216EF9862A405E3E1B4821531E27A233D3732940F5137D117A7905D7040B4E79D613FD495ACBE875C423E0AD5D18C1F6F7917E66DADC298BC1CE2BF551DB3785B2A8B1D70DF6BB7176A3ADF94B340731CFB31CEF62DC7C8A56B1E740DE4BCD5B6186BB3B46E9BA76EB7E8626579062673789301B2FA12675CBF813CE3AB13CB9FB07AC58E77BE434F2B6FB1F9E258D77551AF2EA353F5D778F0789E73B2FECE22E2CE5B47B5BA31EE7568C7595FDE0F6CD45F4D1E274254C3AED7E035E44344DCFF07E1C31BB5CA539C8B989FF06F2A78CDFC09544755AEC49F163FE3BBC0FF345011DDA31963ACE895DE2A19FB4A1C7613C7E3E8E46FE1F5C5E217016B2F6CFA4DD367E87FE12F4ADFA9675D7FF6B6DFDE82FE7BFA79DB2F989E63F7C3FFF1DDDFF2FBE37F0169141A3E');
INSERT INTO "slice" VALUES(1,0,2,X'789C8D534B4E1C410CF5A7AABB67C80C33EA5D100A1291A248119B20F6B04462936576ECB8422EC24572955C02E512BC67BB991152A42CAAEC72DBAF9E5DAF075DEBA0AA023B863D51C30ECFCC54BB9AED717258C90C441BCE827D30EE6E1DD10E4F8025866F8E3AEDF4601B63269EB83D621E7ECB9BF8A58DBC2B308936E2BEA6C4C49D3E9816BA054722B6F0F244A6CC37B2463E398AAFB4994566C6A5B1C62DEB2A17D1C4B48C45AFDDD8416639A3A34675D7A50BD9AC8B3BD6D4E10DB10CCC25B8E40C47B2AB2568B06A4C92F3D24D1BB89F2C1DBD7DDBF0CEA9F8154AB25E6182DBBA051D040FDA15EC0EF60CF6DCBA70D2685B404FD663BC9E17364A2CEA4ED9036A269C77F07BF5382F18387FC3BA98F816384D9A9D545E70C817956D443FC01B3D75E25E532232FCEF4044967CC2BAC1FA4A04E640614B47DB370D66ED06766F55AF5DAE588BF32FB4066D5969385550535E5E67861E38817530733BB0A112F8E53AE671557CFE286608110E29BED0550860E6AB4481C6B08EE13E1F8FAA806EE13FC0FEC4FAC174FC12405C9E339E21A97E7C8FEC07E42FF578F37B743DA03F613DB692938784EB07B6A8B11CF311DF3B0C11FFA2FCE6E12565D5842C2E4A0C14D2BDFEFBCEBFDE02987294CBFF2C7AEEAF444F16F2');
CREATE TABLE sweep (
  name TEXT NOT NULL,
  author TEXT NOT NULL,
  source TEXT NOT NULL,
  symmetry TEXT NOT NULL,
  counting INTEGER NOT NULL,
  take_apart INTEGER NOT NULL
);
INSERT INTO "sweep" VALUES('Hoff''s 21 hexominoes','','The design space of Carl Hoff, From Untouchable 11 to Hazmat Cargo, Game & Puzzle Design 3(2), 2017','FULL',1,0);
COMMIT;
