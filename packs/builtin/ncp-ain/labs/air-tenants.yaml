title: Two tenants in a simulated fabric
summary: Build a leaf-spine fabric in Air, isolate two tenants with EVPN, break that isolation, and template the result.
lesson: air-simulation
introduction: |
  Everything here runs on virtual switches, so no equipment is at risk. The commands follow Cumulus Linux 5.9; later
  releases respell a few. Read the lessons on EVPN and NVUE templates first.

  | Host | Leaf and port | Tenant | VLAN | Address | Layer 3 VNI |
  | --- | --- | --- | --- | --- | --- |
  | host01 | leaf01, swp1 | RED | 10 | 10.1.10.11/24 | 4001 |
  | host02 | leaf02, swp1 | RED | 20 | 10.1.20.12/24 | 4001 |
  | host03 | leaf01, swp2 | BLUE | 30 | 10.1.30.13/24 | 4002 |
  | host04 | leaf02, swp2 | BLUE | 40 | 10.1.40.14/24 | 4002 |
needs: [NVIDIA Air]
steps:
  - id: topology
    title: Build the topology from a file
    minutes: 20
    objectives: [2.4]
    instructions: |
      Start from the lesson's JSON file. Add host03 and host04, with `eth1` on the ports in the table, import it and
      start the simulation. If the upload form takes only DOT, use the API's import call.[^1] Before you configure
      anything, run this on host01:

      ```bash
      ping -c 3 host02
      ip route get "$(getent hosts host02 | cut -d' ' -f1)"
      ```
    expect: |
      The ping succeeds although the fabric is blank, and the route leaves by `eth0`. That is the management network.
      From here on, test only with the addresses in the table.
    rollback: Delete the simulation.
  - id: underlay
    title: Bring up the underlay and EVPN
    minutes: 20
    objectives: [2.3]
    instructions: |
      On leaf01:[^2]

      ```bash
      nv set interface lo ip address 10.10.10.1/32
      nv set interface swp1-2,swp51
      nv set router bgp autonomous-system 65101
      nv set router bgp router-id 10.10.10.1
      nv set vrf default router bgp neighbor swp51 remote-as external
      nv set vrf default router bgp address-family ipv4-unicast network 10.10.10.1/32
      nv set nve vxlan source address 10.10.10.1
      nv set evpn enable on
      nv set vrf default router bgp address-family l2vpn-evpn enable on
      nv set vrf default router bgp neighbor swp51 address-family l2vpn-evpn enable on
      nv config apply
      ```

      Give leaf02 10.10.10.2 and AS 65102. Write the spine's commands yourself: it has 10.10.10.101, AS 65199,
      neighbors on swp1 and swp2, and no VXLAN source.
    expect: |
      In `vtysh` on each leaf, `show ip route` has the other leaf's loopback, and `show bgp l2vpn evpn summary` shows
      an established session with the spine.
    rollback: Apply the revision before this one, from `nv config history`.
  - id: tenants
    title: Add both tenants, and test what must fail
    minutes: 25
    objectives: [2.3]
    instructions: |
      This is RED on leaf01.[^3] Work out the other three rows of the table from it.

      ```bash
      nv set vrf RED evpn vni 4001
      nv set bridge domain br_default vlan 10 vni 10
      nv set interface swp1 bridge domain br_default access 10
      nv set interface vlan10 ip vrf RED
      nv set interface vlan10 ip address 10.1.10.2/24
      nv set interface vlan10 ip vrr address 10.1.10.1/24
      nv set interface vlan10 ip vrr state up
      nv set vrf RED router bgp address-family ipv4-unicast redistribute connected enable on
      nv set vrf RED router bgp address-family ipv4-unicast route-export to-evpn enable on
      nv config apply
      ```

      On host01, and likewise on the others:

      ```bash
      sudo ip link set eth1 up
      sudo ip address add 10.1.10.11/24 dev eth1
      sudo ip route add 10.1.0.0/16 via 10.1.10.1
      ```

      Ping each of the other three hosts from host01, and then from host04.
    expect: |
      Each host reaches its own tenant's other host and neither of the rest. `show evpn vni` lists 4001 and 4002 as
      L3, and `show ip route vrf RED` has no route to 10.1.30.0/24 or 10.1.40.0/24.
    rollback: Apply the revision before this one.
  - id: leak
    title: Make a copying mistake, and find it
    minutes: 15
    objectives: [2.3]
    instructions: |
      On leaf02, give BLUE the import target of RED as well as its own:

      ```bash
      nv set vrf BLUE router bgp route-import from-evpn route-target ANY:4001
      nv set vrf BLUE router bgp route-import from-evpn route-target ANY:4002
      nv config apply
      sudo vtysh -c 'show ip route vrf BLUE'
      ```

      Run `sudo tcpdump -ni eth1 icmp` on host01, and ping 10.1.10.11 from host04.
    expect: |
      BLUE's table on leaf02 now holds RED's 10.1.10.0/24, and every session is still up. The ping gets no reply,
      because RED has no route back. Yet the capture shows its requests arriving: a failed ping does not prove isolation.
    rollback: Run `nv unset vrf BLUE router bgp route-import`, apply it, and check that RED's routes have gone.
  - id: template
    title: Turn the leaves into one template
    minutes: 30
    objectives: [6.1]
    instructions: |
      Undo the leak. Save `nv config show` from both leaves, and turn one into a Jinja2 template with a file of
      variables for each leaf. Render leaf02's file with undefined variables set to fail, copy it over, and stage it
      without applying it:[^4]

      ```bash
      nv config replace /home/cumulus/leaf02.yaml
      nv config diff
      nv config detach
      ```

      Then add VLAN 99 to the bridge by hand, apply it, and stage the file twice more: with `patch` and with `replace`.
    expect: |
      The first diff is empty, apart from any secret that `nv config show` masks. After the change by hand, a patch
      still shows nothing, while a replace would remove VLAN 99. Only a replace finds an addition.
    rollback: Run `nv config detach`, and remove VLAN 99.
  - id: playbook
    title: Roll out a change that runs twice
    minutes: 30
    objectives: [6.2]
    instructions: |
      On `oob-mgmt-server`, install the `nvidia.nvue` collection and write an inventory with a group for the leaves.
      Adapt the play in the Ansible lesson so that it stages `set bridge domain br_default vlan 50`, applies only if
      there is a diff, and works on one leaf at a time. Make its last task check for the VLAN. Run it twice.

      Then make the check impossible to meet, and run it again.
    expect: |
      The first run reports a change on each leaf, and the second reports none. With the impossible check, the play
      stops on leaf01 and never starts on leaf02.
    rollback: Save your files outside Air, and delete the simulation.
sources:
  - title: NVIDIA Air User Guide, Custom Topology
    url: https://github.com/CumulusNetworks/docs/blob/404cfe390ba8024fb4917f5f434f72967cf7cfc6/content/nvidia-air/Custom-Topology.md
    fetched: 2026-12-25
    note: stored copy
  - title: Cumulus Linux 5.9, EVPN Basic Configuration
    url: https://github.com/CumulusNetworks/docs/blob/868cd2f830e6a709e4589cb1c29e37a19feb7978/content/cumulus-linux-59/Network-Virtualization/Ethernet-Virtual-Private-Network-EVPN/Basic-Configuration.md
    fetched: 2026-12-25
    note: stored copy
  - title: Cumulus Linux 5.9, EVPN Inter-subnet Routing
    url: https://github.com/CumulusNetworks/docs/blob/20235db0a54d6137d8a1488319c7ee72ac6602ac/content/cumulus-linux-59/Network-Virtualization/Ethernet-Virtual-Private-Network-EVPN/Inter-subnet-Routing.md
    fetched: 2026-12-25
    note: stored copy
  - title: Cumulus Linux 5.14, NVUE CLI
    url: https://github.com/CumulusNetworks/docs/blob/14b5217aacd9c21cbecfcea83dd292bd3835a399/content/cumulus-linux-514/System-Configuration/NVIDIA-User-Experience-NVUE/NVUE-CLI.md
    fetched: 2026-12-25
    note: stored copy
