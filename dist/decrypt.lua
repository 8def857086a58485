-- Writes a copy of an 802.11 or 802.15.4 capture in which the frames that tshark can decrypt are in the clear.
-- The copy has no radio headers, no checksums and no damaged frames. Keys are given as tshark's own options.
--
--   tshark -q -r IN -o KEY -X lua_script:decrypt.lua -X lua_script1:OUT.pcap

---@type string
local path = assert(..., "name the output with -X lua_script1:OUT.pcap")
assert(not io.open(path), path .. " exists already")

---@type table<string, Field>
local field = {}
for name in ([[wlan wlan.fc.protected wlan.wep.iv wlan.ccmp.extiv wlan.tkip.extiv wlan.fcs wlan.fcs.status
  radiotap.flags.badfcs llc wpan wpan.security wpan.aux_sec.sec_level wpan.mic wpan.fcs wpan.rssi wpan.fcs_ok
  6lowpan]]):gmatch("%S+") do
  field[name] = Field.new(name)
end

local PROTECTED = 0x40 -- IEEE 802.11-2020, 9.2.4.1.9
local ENCRYPTS = 0x04 -- IEEE 802.15.4-2015, table 9-6

---@param name string
local function value(name)
  local found = field[name]()
  return found and found.value
end

---@param bytes ByteArray
---@param at integer
---@param flag integer
local function clear(bytes, at, flag)
  bytes:set_index(at, bit.band(bytes:get_index(at), bit.bnot(flag)))
end

--- The decrypted payload, which tshark keeps in a buffer of its own.
---@param mac FieldInfo
---@param payload FieldInfo?
---@return ByteArray?
local function plaintext(mac, payload)
  return payload and payload.source:raw() ~= mac.source:raw() and payload.source:bytes() or nil
end

--- The bytes from the MAC header up to a later field, or to the end.
---@param mac FieldInfo
---@param stop FieldInfo?
---@return ByteArray
local function upTo(mac, stop)
  return mac.source:bytes(mac.offset, (stop and stop.offset or mac.source:len()) - mac.offset)
end

---@param mac FieldInfo
---@return ByteArray frame, boolean decrypted
local function wifi(mac)
  local iv = field["wlan.wep.iv"]() or field["wlan.ccmp.extiv"]() or field["wlan.tkip.extiv"]()
  local plain = iv and plaintext(mac, field.llc())
  if not plain then
    return upTo(mac, field["wlan.fcs"]()), false
  end
  local header = upTo(mac, iv)
  clear(header, 1, PROTECTED)
  return header .. plain, true
end

--- A decrypted frame keeps its security header and code, as one that is only authenticated.
---@param mac FieldInfo
---@return ByteArray frame, boolean decrypted
local function wpan(mac)
  local level, code = field["wpan.aux_sec.sec_level"](), field["wpan.mic"]()
  local plain = level and code and bit.band(level.value, ENCRYPTS) ~= 0 and plaintext(mac, field["6lowpan"]())
  if not plain then
    return upTo(mac, field["wpan.fcs"]() or field["wpan.rssi"]()), false
  end
  local header = upTo(mac, code)
  header:set_size(header:len() - plain:len())
  clear(header, level.offset - mac.offset, ENCRYPTS)
  return header .. plain .. code.value, true
end

local tap = Listener.new("frame", "wlan or wpan")
---@type Dumper?
local out
local protected, decrypted = 0, 0

---@param packet Pinfo
function tap.packet(packet)
  if value("wlan.fcs.status") == 0 or value("radiotap.flags.badfcs") or value("wpan.fcs_ok") == false then
    return
  end
  local mac = field.wlan()
  out = out or Dumper.new(path, wtap_filetypes.PCAP, mac and wtap_encaps.IEEE_802_11 or wtap_encaps.IEEE802_15_4_NOFCS)
  local frame, opened = (mac and wifi or wpan)(mac or field.wpan())
  out:dump(packet.abs_ts, PseudoHeader.none(), frame)
  protected = protected + ((value("wlan.fc.protected") or value("wpan.security")) and 1 or 0)
  decrypted = decrypted + (opened and 1 or 0)
end

function tap.draw()
  if out then
    out:close()
  end
  print(("decrypted %d of %d protected frames"):format(decrypted, protected))
end
